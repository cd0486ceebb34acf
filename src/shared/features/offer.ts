import type { CommonCommand, Screen } from '../controller/commands.js';
import type { Button } from '../ui/buttons.js';
import type { GameHost, Offer } from './feature.js';

/** The button for an offer, or none if the game is read-only or hides its control. */
export function buttonFor<Command, Control>(
  offer: Offer<Command, string, Control>,
  host: GameHost<{ screen: Screen }, Command | CommonCommand, string, Control>,
): Button | undefined {
  const { text, part = text, detail, control, icon, taps } = offer;
  if (host.element.readOnly || (control && !host.shows(control))) return undefined;
  const { get } = host.text();
  const button = { label: get(text), detail: detail && get(detail), part, icon, taps };
  if ('click' in offer) return { ...button, click: offer.click };
  if ('command' in offer) return { ...button, click: () => host.dispatch(offer.command) };
  const { screen } = offer;
  const click = () => host.dispatch({ type: 'show', screen });
  return { ...button, click, isCurrent: screen === host.model().screen };
}
