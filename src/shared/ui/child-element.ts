import { LitElement } from 'lit';

/** Tells whether a list of values differs from the last one. */
export class Inputs {
  #last?: unknown[];

  changed(inputs: unknown[]): boolean {
    const last = this.#last;
    this.#last = inputs;
    return inputs.some((input, index) => input !== last?.[index]);
  }
}

/** An inner element of a game. It holds no game state: properties come down, requests go up. */
export abstract class ChildElement<Props, Request> extends LitElement {
  protected props!: Props;
  readonly #inputs = new Inputs();

  /** Draws at once, so that the parent's update leaves a whole picture. */
  show(props: Props): this {
    this.props = props;
    if (this.#inputs.changed(this.templateInputs())) {
      this.requestUpdate();
      this.performUpdate();
    }
    this.paint?.();
    return this;
  }

  onRequest(handler: (request: Request) => void): this {
    this.addEventListener('request', (event) => handler((event as CustomEvent<Request>).detail));
    return this;
  }

  /** The template is drawn again only when one of these changes. */
  protected abstract templateInputs(): unknown[];

  /** Brings up to date what changes with every move, and so is kept out of the template. */
  protected paint?(): void;

  /** The event does not bubble, so the page never sees it. */
  protected request(detail: Request): void {
    this.dispatchEvent(new CustomEvent('request', { detail }));
  }

  /** Without styles of its own, it shares the game's shadow root, styles and parts. */
  protected override createRenderRoot(): HTMLElement | DocumentFragment {
    return (this.constructor as typeof LitElement).styles ? super.createRenderRoot() : this;
  }
}
