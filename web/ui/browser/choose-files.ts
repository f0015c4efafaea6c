interface Choice {
  /** In place of photos. */
  accept?: string;
  pdf?: boolean;
  multiple?: boolean;
  /** Opens that camera instead of the list of files, on a device that has one. */
  camera?: 'environment' | 'user';
}

/** Opens the system's picker for photos. Call it from a click. */
export function chooseFiles(
  { accept, pdf, multiple = false, camera }: Choice,
  onFiles: (files: File[]) => void,
): void {
  const input = Object.assign(document.createElement('input'), { type: 'file', hidden: true, multiple });
  // Windows does not count HEIC among images.
  input.accept = accept ?? (camera ? 'image/*' : `image/*,.heic,.heif${pdf ? ',application/pdf' : ''}`);
  if (camera) input.setAttribute('capture', camera);
  input.oncancel = () => input.remove();
  input.onchange = () => {
    onFiles([...(input.files ?? [])]);
    input.remove();
  };
  // Safari forgets an input that is not in the document while its picker is open.
  document.body.append(input);
  input.click();
}
