// Why a picture cannot be used. Each is a reason to skip its question, so none quotes the bank.

import { InputError } from '../../../engine/errors.ts';
import { type Message, msg, type Text } from '../../../engine/messages.ts';
import { fileSize } from '../../../engine/text.ts';
import { MAX_PICTURES } from '../questions/picture.ts';
import { PICTURE_LIMITS } from './limits.ts';

export const FAULTS = {
  missing: msg(
    'quiz.picture.missing',
    'a picture is not with the bank: put the bank and its pictures in one zip',
  ),
  outside: msg('quiz.picture.outside', "a picture is outside the bank's own folder"),
  remote: msg(
    'quiz.picture.remote',
    'a picture is on the web, and is never fetched: save it with the bank',
  ),
  otherKind: msg(
    'quiz.picture.otherKind',
    'a picture is not PNG, JPEG, GIF, BMP, WebP or SVG: save it as JPEG or PNG',
  ),
  damaged: msg('quiz.picture.damaged', 'a picture is damaged'),
  tooLarge: msg('quiz.picture.tooLarge', 'a picture is over {size}', {
    size: fileSize(PICTURE_LIMITS.bytes),
  }),
  unscalable: msg(
    'quiz.picture.unscalable',
    'a WebP or SVG picture is too large to keep as it is: save it as JPEG or PNG',
  ),
  tooMany: msg('quiz.picture.tooMany', 'it has more than {most} pictures', { most: MAX_PICTURES }),
};

export function tooManyPixels(most: number): Message {
  return msg('quiz.picture.tooManyPixels', 'a picture has more than {most} million pixels', {
    most,
  });
}

export function leftOut(reason: Text): Text {
  return msg('quiz.picture.leftOut', 'it is asked without a picture, since {reason}', { reason });
}

export class PictureError extends InputError {
  constructor(readonly reason: Message) {
    super(msg('quiz.picture.refused', 'That cannot be used: {reason}.', { reason }));
  }
}
