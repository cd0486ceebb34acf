/** Chromium's own event. Other browsers install from their menu. */
type InstallEvent = Event & { prompt(): Promise<unknown> };

/** Shows the page's Install button, if it has one, while the browser would install the app. */
export function offerInstall(): void {
  const button = document.querySelector<HTMLElement>('#install');
  if (!button) return;
  addEventListener('beforeinstallprompt', (event) => {
    button.hidden = false;
    button.onclick = () => {
      button.hidden = true;
      return (event as InstallEvent).prompt();
    };
  });
}
