import { LitElement } from 'lit';

/** An inner element of a game. It holds no game state: properties come down, requests go up. */
export class ChildElement<Request> extends LitElement {
  /** Sets properties and draws at once, so that the parent's update leaves a whole picture. */
  show(properties: Partial<this>): this {
    Object.assign(this, properties);
    this.performUpdate();
    return this;
  }

  onRequest(handler: (request: Request) => void): this {
    this.addEventListener('request', (event) => handler((event as CustomEvent<Request>).detail));
    return this;
  }

  /** The event does not bubble, so the page never sees it. */
  protected request(detail: Request): void {
    this.dispatchEvent(new CustomEvent('request', { detail }));
  }
}
