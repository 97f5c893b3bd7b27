const sections = (): HTMLElement[] => [...document.querySelectorAll<HTMLElement>('[data-file]')];

const sectionOf = (path: string): HTMLElement | undefined =>
  sections().find(({ dataset }) => dataset.file === path);

/** Brings a file to the top of the view, with the focus. */
export function goToFile(path: string): void {
  const section = sectionOf(path);
  section?.focus({ preventScroll: true });
  section?.scrollIntoView();
}

/** The file that the keys act on after a scroll: the same while it is in sight, else the topmost. */
export function fileInView(scroller: Element, current: string | undefined): string | undefined {
  const view = scroller.getBoundingClientRect();
  const isVisible = (section: HTMLElement): boolean => {
    const { top, bottom } = section.getBoundingClientRect();
    return bottom > view.top + 1 && top < view.bottom;
  };
  const currentSection = current === undefined ? undefined : sectionOf(current);
  // Leaving a file lets it be emptied, which must not happen to a box that is being typed in.
  if (
    currentSection &&
    (isVisible(currentSection) || currentSection.querySelector('textarea:focus'))
  )
    return current;
  return sections().find(isVisible)?.dataset.file;
}

/** Moves the focus to the next or the previous line, across files. */
export function goToLine(direction: 1 | -1, current: string | undefined): void {
  const focused = document.activeElement;
  const from = focused?.closest('[data-file]') ? focused : current && sectionOf(current);
  const lines = [...document.querySelectorAll<HTMLElement>('[data-line]')];
  const position =
    direction > 0 ? Node.DOCUMENT_POSITION_FOLLOWING : Node.DOCUMENT_POSITION_PRECEDING;
  const candidates = lines.filter((line) => !from || from.compareDocumentPosition(line) & position);
  const line = candidates.at(direction > 0 ? 0 : -1);
  line?.focus({ preventScroll: true });
  line?.scrollIntoView({ block: 'nearest' });
}

/** Scrolls back to a file's top before it folds, as what follows would otherwise slide past unseen. */
export function keepInView(path: string): void {
  const section = sectionOf(path);
  const top = section?.closest('[data-scroller]')?.getBoundingClientRect().top ?? 0;
  if (section && section.getBoundingClientRect().top < top) section.scrollIntoView();
}
