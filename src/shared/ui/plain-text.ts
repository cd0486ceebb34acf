import { keyed } from 'lit/directives/keyed.js';

/** Text that may change. A page translator swaps text nodes, and Lit would go on writing to the old one. */
export const plainText = (text: string | undefined): unknown => keyed(text, text);
