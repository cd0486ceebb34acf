import { copyText } from '../src/shared/files/clipboard.js';

/** Gives each block of code a button that copies it. */
export function addCopyButtons(): void {
  for (const pre of document.querySelectorAll('.code > pre')) {
    const button = Object.assign(document.createElement('button'), { textContent: 'Copy' });
    button.setAttribute('aria-live', 'polite');
    button.onclick = async () => {
      const hasWorked = await copyText(pre.textContent);
      if (!hasWorked) getSelection()?.selectAllChildren(pre);
      button.textContent = hasWorked ? 'Copied' : 'Selected';
    };
    button.onblur = () => (button.textContent = 'Copy');
    pre.after(button);
  }
}
