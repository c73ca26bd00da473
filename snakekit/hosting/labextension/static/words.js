// What the page says, in the learner's language. hosting/offer_words.py puts it in the page.
const config = JSON.parse(document.getElementById("jupyter-config-data").textContent);

export const words = config.snakekitWords;

// `forms` has a sentence for each of some numbers, of which one has the same plural as `count`.
export function counted(forms, count) {
  const rules = new Intl.PluralRules(locale());
  const alike = Object.keys(forms).find((sample) => rules.select(sample) === rules.select(count));
  return forms[alike ?? 5].replace("{count}", count);
}

export const locale = () => (words.language === "en" ? "en-GB" : words.language.replace("_", "-"));
