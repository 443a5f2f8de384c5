// A question's pictures in the editor: pasted, dropped or chosen, and each with its description.

import type { VNode } from 'preact';
import { naming } from '../../../../engine/errors.ts';
import { fileTooLarge } from '../../../../engine/text.ts';
import type { EditorProps } from '../../../../ui/editor.ts';
import { t } from '../../../../ui/language.ts';
import { hasLetters } from '../../banks/draft.ts';
import type { Editing } from '../../banks/editing.ts';
import { PICTURE_LIMITS } from '../../pictures/limits.ts';
import { storePicture } from '../../pictures/store.ts';
import { MAX_ALT_LENGTH, type QuestionPicture } from '../../questions/picture.ts';
import { letterOf } from '../../questions/question.ts';
import { IconButton } from './controls.tsx';

type Place = QuestionPicture['in'];

/** Throws `InputError`. */
export async function addPictures(editing: Editing, files: File[], place: Place): Promise<void> {
  const { selected } = editing;
  for (const file of files) {
    if (file.size > PICTURE_LIMITS.bytes) throw fileTooLarge(file.name, PICTURE_LIMITS.bytes);
    const bytes = new Uint8Array(await file.arrayBuffer());
    const picture = await naming(file.name, () => storePicture(bytes));
    // Scaling takes a moment, in which another question may have been opened.
    editing.select(selected);
    editing.addPicture(picture, place);
  }
}

interface PicturesProps {
  editing: Editing;
  attempt: EditorProps['attempt'];
  part: Place;
}

function PictureRow({ editing, index }: { editing: Editing; index: number }): VNode {
  const { pictures, rows } = editing.draft;
  const picture = pictures[index];
  const label = t('quiz.editor.alt', 'Describe the picture');
  const edit = (changes: Partial<QuestionPicture>, field?: string): void =>
    editing.edit({ pictures: pictures.with(index, { ...picture, ...changes }) }, field);
  return (
    <div class="bank-picture">
      <img src={editing.bank.pictures[picture.hash]} alt="" />
      <input
        type="text"
        aria-label={label}
        placeholder={label}
        maxLength={MAX_ALT_LENGTH}
        value={picture.alt}
        onInput={(event) => edit({ alt: event.currentTarget.value }, `alt-${index}`)}
      />
      {picture.in === 'text' && hasLetters(editing.draft) && (
        <select
          aria-label={t('quiz.editor.shows', 'What the picture shows')}
          value={picture.label ?? ''}
          onChange={(event) => edit({ label: event.currentTarget.value || undefined })}
        >
          <option value="">{t('quiz.card.label', 'Question')}</option>
          {[...rows.keys()].map(letterOf).map((letter) => (
            <option key={letter} value={letter}>
              {t('quiz.editor.choiceText', 'Choice {letter}', { letter })}
            </option>
          ))}
        </select>
      )}
      <IconButton
        icon="remove"
        label={t('quiz.editor.removePicture', 'Remove the picture')}
        onClick={() => editing.edit({ pictures: pictures.toSpliced(index, 1) })}
      />
    </div>
  );
}

export function Pictures({ editing, attempt, part }: PicturesProps): VNode {
  const choose = (input: HTMLInputElement): void => {
    const files = [...(input.files ?? [])];
    input.value = '';
    attempt(() => addPictures(editing, files, part));
  };
  return (
    <>
      {editing.draft.pictures.map(
        (picture, index) =>
          picture.in === part && <PictureRow key={index} editing={editing} index={index} />,
      )}
      <label class="bank-add-picture">
        {t('quiz.editor.addPicture', 'Add a picture: choose, paste or drop one')}
        <input
          type="file"
          accept="image/*"
          multiple
          onChange={(event) => choose(event.currentTarget)}
        />
      </label>
    </>
  );
}
