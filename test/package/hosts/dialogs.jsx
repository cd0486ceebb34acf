// Gives a page `openDialog(library, markup)`, which shows that markup in the library's dialog.
import MuiDialog from '@mui/material/Dialog';
import * as Dialog from '@radix-ui/react-dialog';
import { useState } from 'react';
import { createRoot } from 'react-dom/client';

function Radix({ children }) {
  const [isOpen, setOpen] = useState(true);
  return (
    <Dialog.Root open={isOpen} onOpenChange={setOpen}>
      <Dialog.Portal>
        <Dialog.Overlay />
        <Dialog.Content
          onEscapeKeyDown={(event) => event.preventDefault()}
          onKeyDown={(event) => event.key === 'Escape' && setOpen(false)}
        >
          <Dialog.Title>Take a break</Dialog.Title>
          {children}
        </Dialog.Content>
      </Dialog.Portal>
    </Dialog.Root>
  );
}

function Mui({ children }) {
  const [isOpen, setOpen] = useState(true);
  return (
    <MuiDialog open={isOpen} onClose={() => setOpen(false)} transitionDuration={0}>
      {children}
    </MuiDialog>
  );
}

window.openDialog = (library, markup) => {
  const Around = { Radix, MUI: Mui }[library];
  createRoot(document.querySelector('main')).render(
    <Around>
      <div id="content" style={{ width: 360 }} dangerouslySetInnerHTML={{ __html: markup }} />
    </Around>,
  );
};
