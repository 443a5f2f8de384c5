/** Best first, by the rules of gettext. Only Windows needs `Intl` for this, which is slow to load. */
export function systemLanguages(env: NodeJS.ProcessEnv, platform = process.platform): string[] {
  const locale = env.LC_ALL || env.LC_MESSAGES || env.LANG;
  if (!locale) return platform === 'win32' ? [Intl.DateTimeFormat().resolvedOptions().locale] : [];
  if (/^(C|POSIX)(\.|$)/.test(locale)) return [];
  return [...(env.LANGUAGE?.split(':') ?? []), locale];
}
