/** Made by scripts/languages.js. */
declare module 'virtual:languages' {
  const translations: import('../ui/languages.ts').Translation[];
  export default translations;
}
