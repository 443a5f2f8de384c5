declare module 'pngjs/browser.js' {
  const pngjs: {
    PNG: { sync: { read(file: Uint8Array): { width: number; height: number; data: Uint8Array } } };
  };
  export default pngjs;
}
