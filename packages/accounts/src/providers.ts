import { quote, Refusal } from '@vibe/core/internal';
import { isLoopback } from './origins.ts';

/** Another site that people may sign in through, as the sign-in page offers it. */
export interface Provider {
  id: 'github' | 'oidc';
  name: string;
}

interface Client {
  clientId: string;
  clientSecret: string;
}

/** The providers that the operator has set up. */
export interface ProviderSettings {
  github?: Client;
  oidc?: Client & { discoveryUrl: string; name: string };
}

/** The values of variables that only work together, or nothing if none of them is set. */
function readVariableGroup<Key extends string>(
  env: NodeJS.ProcessEnv,
  variables: Record<Key, string>,
  optional: string[] = [],
): Record<Key, string> | undefined {
  const valueOf = (name: string): string => env[name]?.trim() ?? '';
  const needed = Object.values<string>(variables);
  const set = [...needed, ...optional].filter(valueOf);
  if (set.length === 0) return undefined;
  const missing = needed.filter((name) => !set.includes(name)).join(' and ');
  if (missing) {
    throw new Refusal(
      'E_USAGE',
      `Sign-in through a provider is half set up: it lacks ${missing}.`,
      `Set ${missing}, or unset ${set.join(' and ')}.`,
    );
  }
  const entries = Object.entries<string>(variables).map(([key, name]) => [key, valueOf(name)]);
  return Object.fromEntries(entries) as Record<Key, string>;
}

function discoveryUrlOf(issuer: string): string {
  const url = URL.parse(issuer);
  if (url && (url.protocol === 'https:' || (url.protocol === 'http:' && isLoopback(url))))
    return `${issuer.replace(/\/+$/, '')}/.well-known/openid-configuration`;
  throw new Refusal(
    'E_USAGE',
    `VIBE_OIDC_ISSUER is ${quote(issuer)}, which is no https address.`,
    "Set it to the provider's issuer, such as https://login.example.com.",
  );
}

/** Reads the providers from the environment, and refuses half a setting. */
export function readProviders(env: NodeJS.ProcessEnv): ProviderSettings {
  const clientOf = (prefix: string): Client => ({
    clientId: `${prefix}_CLIENT_ID`,
    clientSecret: `${prefix}_CLIENT_SECRET`,
  });
  const github = readVariableGroup<keyof Client>(env, clientOf('VIBE_GITHUB'));
  const oidc = readVariableGroup(env, { issuer: 'VIBE_OIDC_ISSUER', ...clientOf('VIBE_OIDC') }, [
    'VIBE_OIDC_NAME',
  ]);
  return {
    github,
    oidc: oidc && {
      clientId: oidc.clientId,
      clientSecret: oidc.clientSecret,
      discoveryUrl: discoveryUrlOf(oidc.issuer),
      name: env.VIBE_OIDC_NAME?.trim() || 'SSO',
    },
  };
}

/** The ids and names of the configured providers, without their secrets. */
export function listProviders({ github, oidc }: ProviderSettings): Provider[] {
  const providers: Provider[] = github ? [{ id: 'github', name: 'GitHub' }] : [];
  return oidc ? [...providers, { id: 'oidc', name: oidc.name }] : providers;
}
