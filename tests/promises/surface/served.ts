// The types that no library exports, and that a server's callers rely on all the same.
import type { AccountCalls } from '../../../packages/accounts/src/index.ts';
import type { LiveMessage } from '../../../packages/api/src/index.ts';
import type { TeamInput, TeamOperationName, TeamOutput } from '../../../packages/team/src/index.ts';

export declare const team: {
  [Name in TeamOperationName]: (input: TeamInput<Name>) => TeamOutput<Name>;
};

export declare const accounts: {
  [Path in keyof AccountCalls]: (
    input: AccountCalls[Path]['input'],
  ) => AccountCalls[Path]['output'];
};

export declare const live: LiveMessage;
