import { Board } from './board/board.ts';
import { createFiler } from './board/filing.ts';
import { isThisPage } from './board/same-page.ts';
import { capture, type Chunks } from './capture.ts';
import { watchErrors } from './console-errors.ts';
import type { Root } from './element/tree.ts';
import type { Options, Overlay } from './index.ts';
import { Annotator } from './ui/annotator.ts';
import { h } from './ui/dom.ts';
import { saveDraft, takeDraft } from './ui/draft.ts';
import { interceptEvents } from './ui/intercept-events.ts';
import { Layer } from './ui/layer.ts';
import { Outline } from './ui/outline.ts';
import { PageWatch } from './ui/page-watch.ts';
import { Pins, elementOf } from './ui/pins.ts';
import { Sidebar } from './ui/sidebar.ts';
import { Toast } from './ui/toast.ts';

/** Joins the overlay's parts, and puts them to work on this page. */
export function createOverlay(options: Options, chunks: Chunks): Overlay {
  const controller = new AbortController();
  const { signal } = controller;
  const errors = watchErrors(signal);
  const layer = new Layer();
  const board = new Board(options, signal);
  const spotlight = new Outline();
  const watch = new PageWatch(draw);
  const toast = new Toast(draw);
  const { file, confirm } = createFiler(options, board, toast, signal);
  let kept = board.outbox.all();

  const annotator = new Annotator({
    capture: (element) => capture(element, { chunks, errors, scratch: layer.scratch }),
    file: (from, text) => void file(from, text),
    onTaken: (code) => swallowedKeys.add(code),
    onWaiting: (waiting) =>
      waiting
        ? toast.showPersistent('Your note is kept. Click an element to go on.')
        : toast.hide(),
    onToggle() {
      if (annotator.active) {
        layer.remove();
        toast.hide();
        board.connectIfNeeded();
      }
      draw();
    },
  });
  const sidebar = new Sidebar(options, {
    jump(id) {
      const task = board.tasks.find((candidate) => candidate.id === id);
      if (task) elementOf(task)?.scrollIntoView({ block: 'center', inline: 'nearest' });
      sidebar.current = id;
      draw();
    },
    confirm: (id) => kept.filter(({ noteId }) => noteId === id).forEach(confirm),
    discard(noteId) {
      board.outbox.drop(noteId);
      // It may still say that the note is kept, and offer to send it.
      toast.hide();
      board.onChange();
    },
    annotate: () => (annotator.active ? annotator.leave() : annotator.start()),
    onToggle() {
      if (sidebar.open) board.connectIfNeeded();
      draw();
    },
  });
  const pins = new Pins((id) => {
    sidebar.current = id;
    sidebar.toggle(true);
  });
  layer.element.append(
    annotator.shield,
    ...[annotator.outline, spotlight, pins].map(({ element }) => element),
    h('div', { class: 'corner' }, toast.element, sidebar.element),
    annotator.form.element,
  );

  function draw(): void {
    if (signal.aborted) return;
    const tasks = board.tasks.filter(({ url }) => isThisPage(url));
    const annotating = annotator.active;
    const shown =
      annotating || sidebar.open || !toast.element.hidden || tasks.length + kept.length > 0;
    // Without the Navigation API, a change in the DOM is the only sign of a `pushState`.
    const needsDomWatch = !('navigation' in window) && board.tasks.length > 0;
    const roots = new Set<Root>(shown || needsDomWatch ? [document] : []);
    const elements = tasks.map((task) => elementOf(task, (root) => roots.add(root)));
    watch.watch(
      roots,
      elements.filter((element) => element !== null),
    );
    if (!shown) return layer.remove();

    layer.show(annotating);
    pins.draw(
      tasks.map((task, index) => [task, elements[index] ?? null]),
      layer.modal(),
    );
    spotlight.draw(elements[tasks.findIndex(({ id }) => id === sidebar.current)] ?? null, false);
    annotator.form.name(board.name);
    annotator.draw();
    sidebar.draw({
      board: board.name,
      annotating,
      tasks: tasks.map((task, index) => ({ ...task, found: elements[index] !== null })),
      kept: kept.map(({ noteId, text }) => ({
        noteId,
        title: text.replace(/\n.*/s, ''),
        refusal: board.refusals.get(noteId),
      })),
      error: board.failure?.message,
    });
  }

  board.isWatched = () => sidebar.open || annotator.active;
  board.onChange = () => {
    kept = board.outbox.all().filter(({ noteId }) => !board.unfinished.has(noteId));
    draw();
  };
  const { swallowedKeys } = interceptEvents(
    {
      host: layer.host,
      annotating: () => annotator.active,
      onEvent: (event) => annotator.onEvent(event),
      onKey(event, own) {
        if (annotator.onKey(event, own)) return true;
        if (own && event.key === 'Escape') sidebar.toggle(false);
        return own && event.key === 'Escape';
      },
    },
    signal,
  );
  const onNavigation = () => board.tasks.length > 0 && watch.moved();
  const { navigation } = window as { navigation?: EventTarget };
  navigation?.addEventListener('currententrychange', onNavigation, { signal });
  addEventListener('popstate', onNavigation, { signal });
  board.connectIfNeeded();

  // Stored only on the way out, as the page could otherwise watch a note being typed.
  const storeDraft = () => saveDraft(options.server, annotator.draft());
  addEventListener('pagehide', storeDraft, { signal });
  const draft = takeDraft(options.server);
  if (draft && annotator.resume(draft)) {
    if (document.readyState !== 'loading') annotator.start();
    else document.addEventListener('DOMContentLoaded', () => annotator.start(), { signal });
  }

  return {
    annotate: () => annotator.start(),
    unmount() {
      if (!signal.aborted) storeDraft();
      annotator.leave();
      controller.abort();
      toast.hide();
      watch.watch(new Set(), []);
      layer.remove();
    },
  };
}
