/** By MDN's names. `src/ui/web/shell/too-old.css` tells anything older so. */
export const OLDEST_BROWSERS = { chrome: 90, safari: 15, safari_ios: 15 };

const { chrome, safari, safari_ios: ios } = OLDEST_BROWSERS;
/** The bundler rewrites newer syntax for these, in scripts and styles, or fails. */
export const BUILD_TARGET = [`chrome${chrome}`, `safari${safari}`, `ios${ios}`];
