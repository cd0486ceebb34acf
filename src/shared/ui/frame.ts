import { html, type TemplateResult } from 'lit';
import type { Text } from '../text/text.js';

interface Frame {
  theme: string;
  /** How long animations take, as a share of their normal time. */
  pace: number;
  text: Text<never>;
  /** The status bar and the board. */
  play: unknown;
  hasStatusBar: boolean;
  /** Whether the remark's line keeps its room while it is empty. */
  hasRemarks: boolean;
  remark: unknown;
  below: unknown;
  /** A card or a screen. */
  overlay: unknown;
  notices: unknown;
  /** The frame catches clicks that land on no control, and must pass the focus on. */
  onFocus: () => void;
  onSlotChange: () => void;
}

export function frameTemplate(frame: Frame): TemplateResult {
  const { theme, text, play, below, overlay, remark, notices } = frame;
  const looks = `${frame.hasStatusBar ? 'with-status' : ''} ${frame.hasRemarks ? 'with-remarks' : ''}`;
  return html`<div
      class="frame theme-${theme} ${looks}"
      part="frame"
      lang=${text.language}
      dir=${text.direction}
      data-pace=${frame.pace}
      .style=${`--_pace:${frame.pace}`}
      tabindex="-1"
      @focus=${frame.onFocus}
      @slotchange=${frame.onSlotChange}
    >
      <div class="play">
        ${play}
        <div class="below" ?inert=${!!overlay}>${below}</div>
        <div class="remark" ?hidden=${!frame.hasRemarks && (!!overlay || !remark)}>
          ${overlay ? undefined : remark}
        </div>
      </div>
      ${overlay} ${notices}
    </div>
    <div class="strut"></div>`;
}
