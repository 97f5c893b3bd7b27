import { createPreference } from '../view/preference.ts';
import { createSignal } from '../view/signal.ts';

/** The languages that the board speaks. */
export const LANGUAGES = { en: 'English', 'zh-CN': '简体中文' };

/** The tag of a language that the board supports. */
export type Language = keyof typeof LANGUAGES;

/** The language that the reader chose, or null to follow the browser. */
export const chosenLanguage = createPreference<Language>('vibe.language', ['en', 'zh-CN']);

/** The language in use. The page is drawn afresh when it changes. */
export const language = createSignal<Language>('en');

function applyLanguage(): void {
  const wanted = navigator.languages.find((tag) => /^(en|zh)\b/i.test(tag)) ?? 'en';
  const tag = chosenLanguage.get() ?? (/^zh/i.test(wanted) ? 'zh-CN' : 'en');
  document.documentElement.lang = tag;
  language.set(tag);
}

if (typeof window !== 'undefined') {
  applyLanguage();
  chosenLanguage.subscribe(applyLanguage);
  addEventListener('languagechange', applyLanguage);
}

/** The locale for dates and numbers: the browser's own variety of the language, such as `en-GB`. */
export function locale(): string {
  const tag = language.get();
  return (
    (tag === 'en' && navigator.languages.find((browserTag) => /^en-[A-Z]{2}$/.test(browserTag))) ||
    tag
  );
}
