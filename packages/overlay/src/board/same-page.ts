/** A hash that starts with `#/` or `#!` is a route. Any other is a place within a page. */
const routeOf = ({ pathname, hash }: URL) =>
  pathname.replace(/\/(index\.html)?$/, '') +
  (/^#[/!]/.test(hash) ? hash.replace(/^#!?\/?$/, '') : '');

/** Whether a URL is of this page: the same route, and no query parameter with another value. */
export function isThisPage(url: string): boolean {
  if (!URL.canParse(url)) return false;
  const target = new URL(url);
  const current = new URL(location.href);
  const values = ({ searchParams }: URL, name: string) => searchParams.getAll(name).join();
  return (
    routeOf(target) === routeOf(current) &&
    [...target.searchParams.keys()].every(
      (name) => !current.searchParams.has(name) || values(current, name) === values(target, name),
    )
  );
}
