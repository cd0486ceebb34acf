import { expect, fixtureCleanup } from '@open-wc/testing';
import { BACKGROUNDS, SKINS, TUNES } from '../../../src/runner/choices.js';
import { notesAt } from '../../../src/runner/features/sound/entities.js';
import { playNote } from '../../../src/runner/features/sound/synth.js';
import { TUNE_SCORES } from '../../../src/runner/features/sound/tunes.js';
import { englishOf } from '../../support/english.js';
import { translations } from '../../../src/runner/text/index.js';
import { activate, deepAll, part } from '../../support/dom.js';
import '../../support/mount.js';
import { mountRunner, picture } from '../support.js';

async function choose(game, name, value) {
  const [field] = deepAll(game, `[name=${name}]`);
  field.value = value;
  field.dispatchEvent(new Event('change'));
  await game.updateComplete;
}

describe('the settings of <game-runner>', () => {
  it('apply at once and are remembered, unless the page chooses', async () => {
    const game = await mountRunner();
    await activate(game, 'music');
    await activate(game, 'menu');
    await activate(game, 'settings');
    const chosen = { map: 'rooftops', background: 'city', skin: 'cat', tune: 'rush' };
    for (const [name, value] of Object.entries(chosen)) await choose(game, name, value);
    await choose(game, 'speed', '0.5');
    expect(game).to.include({ ...chosen, muted: true, practice: true, speed: 0.5 });
    fixtureCleanup();
    expect(await mountRunner('skin="robot"')).to.include({ ...chosen, skin: 'robot', muted: true });
  });

  it('give a different picture for every background and skin', async () => {
    const [game, pictures] = [await mountRunner(), new Set()];
    for (const background of BACKGROUNDS) {
      for (const skin of SKINS) {
        await Object.assign(game, { background, skin }).updateComplete;
        pictures.add(picture(game));
      }
    }
    expect(pictures.size).to.equal(9);
  });

  for (const name of TUNES) {
    it(`synthesise the tune ${name}, audibly and without clipping`, async () => {
      const tune = TUNE_SCORES[name];
      const tickSeconds = 30 / tune.beatsPerMinute;
      const context = new OfflineAudioContext(1, Math.ceil(22_050 * 16 * tickSeconds), 22_050);
      for (let tick = 0; tick < 16; tick++) {
        for (const note of notesAt(tune, tick)) playNote(context, tick * tickSeconds, note);
      }
      const samples = (await context.startRendering()).getChannelData(0);
      expect(samples.reduce((peak, each) => Math.max(peak, each))).to.be.within(0.1, 0.9);
      expect(tune.lead.length).to.equal(tune.bass.length * 8);
    });
  }

  for (const [lang, load] of Object.entries(translations)) {
    it(`have every text in ${lang}, and fit it at 240 px`, async () => {
      const { default: messages } = await load();
      for (const [key, text] of Object.entries(await englishOf('runner'))) {
        expect(messages[key].match(/{\w+}/g), key).to.eql(text.match(/{\w+}/g));
      }
      const game = await mountRunner(`lang="${lang}" style="width:240px"`);
      await activate(game, 'menu');
      await activate(game, 'settings');
      const card = part(game, 'settings-card');
      expect([card.ariaLabel, card.scrollWidth]).to.eql([messages.settings, card.clientWidth]);
    });
  }
});
