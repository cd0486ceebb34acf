/** Lets the player drop a file on the element, while `enabled` says so. */
export function onFileDrop(
  element: HTMLElement,
  enabled: () => boolean,
  receive: (file: File) => void,
): void {
  const onDrag = (event: DragEvent) => {
    const { target, dataTransfer, type } = event;
    // Any other target is the page's own slotted content.
    if (target !== element || !enabled() || !dataTransfer?.types.includes('Files')) return;
    event.preventDefault();
    if (type === 'drop' && dataTransfer.files[0]) receive(dataTransfer.files[0]);
  };
  element.addEventListener('dragover', onDrag);
  element.addEventListener('drop', onDrag);
}
