const escaped = (text) => text.replace(/[&<"]/g, (character) => `&#${character.charCodeAt()};`);

function optionOf(choice) {
  const [value, label = value] = [choice].flat();
  return `<option value="${value}">${label}</option>`;
}

function field({ name, label, type, value, min, max, hint, choices, example }) {
  const named = `name="${name}"`;
  switch (type) {
    case 'select':
      return `<label>${label} <select ${named}>${choices.map(optionOf).join('')}</select></label>`;
    case 'checkbox':
      return `<label class="chip"><input type="checkbox" ${named}> ${label}</label>`;
    case 'text':
      return `<label>${label} <input ${named} placeholder="${hint}" autocapitalize="off"></label>`;
    case 'textarea':
      return `<div class="wide">
        <label>${label}: ${hint}
          <textarea ${named} rows="5" wrap="off" spellcheck="false" autocapitalize="off"></textarea>
        </label>
        <button type="button" id="example" value="${escaped(example)}">Fill in an example</button>
      </div>`;
    default: {
      const limits = max ? ` min="${min}" max="${max}"` : '';
      return `<label>${label} <input type="${type}" ${named} value="${value}"${limits}></label>`;
    }
  }
}

const chip = (name) =>
  `<label class="chip"><input type="checkbox" name="controls" value="${name}" checked> ${name}</label>`;

/** The playground's form. Each field is named after an option of the frame page. */
export function playgroundForm(options, looks, controls) {
  return `<form id="options" autocomplete="off">
    <fieldset><legend>Game</legend>${options.map(field).join('\n')}</fieldset>
    <fieldset><legend>Looks</legend>${looks.map(field).join('\n')}</fieldset>
    <fieldset class="chips"><legend>Controls</legend>${controls.map(chip).join('\n')}</fieldset>
    <button type="reset">Reset the options</button>
  </form>`;
}
