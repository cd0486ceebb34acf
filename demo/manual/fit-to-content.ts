/** Keeps a frame of this site as high as what it shows. */
export function fitToContent(frame: HTMLIFrameElement): void {
  const observer = new ResizeObserver(([{ contentRect }]) => {
    frame.style.height = `${Math.ceil(contentRect.height)}px`;
  });
  const follow = () => {
    const main = frame.contentDocument?.querySelector('main');
    observer.disconnect();
    if (main) observer.observe(main);
  };
  frame.addEventListener('load', follow);
  follow();
}
