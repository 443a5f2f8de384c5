// docs/reference/limits.md lists these.

const MB = 2 ** 20;

export const PICTURE_LIMITS = {
  /** Of a picture as it is brought. */
  bytes: 32 * MB,
  megapixels: 64,
  /** As in JPEG and GIF. A decoder takes memory for each row, however short. */
  longestSide: 65_535,
  /** Scaling takes memory that a server cannot spare, and its clients do it first. */
  uploadedMegapixels: 4,
  /** Of a picture as it is stored. */
  side: 1280,
  storedBytes: 384 * 1024,
  /** In one bank. */
  count: 1000,
  allStoredBytes: 22 * MB,
  /** Of those that need scaling. A phone's photo has 12 to 25 million. */
  allPixels: 6e9,
};
