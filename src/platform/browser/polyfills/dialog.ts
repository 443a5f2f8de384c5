// Safari has had <dialog> since 15.4.
import dialogPolyfill from 'dialog-polyfill';

Object.assign(HTMLElement.prototype, {
  showModal(this: HTMLDialogElement): void {
    // This gives the element a `showModal` of its own.
    dialogPolyfill.forceRegisterDialog(this);
    this.showModal();
  },
});
