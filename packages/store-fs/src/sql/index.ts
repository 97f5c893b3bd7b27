// The SQL that finds and orders tasks. The file store's index and a team's databases share it.
export {
  folded,
  matching,
  orderOf,
  sql,
  SQLITE,
  type Dialect,
  type Param,
  type Sql,
} from './filter.ts';
export { mayChangeCycles, restOf, rowOf, shortcutsOf } from './row.ts';
export { COUNTED, MOST_FACETS, ProjectionView } from './view.ts';
