/** Files that the user picks. */

/**
 * Unlike `Blob.text`, this heeds the byte-order mark of UTF-16.
 * @param {Blob} file
 * @returns {Promise<string>}
 */
export const textOf = (file) =>
  new Promise((resolve, reject) => {
    const reader = new FileReader();
    reader.onload = () => resolve(`${reader.result}`);
    reader.onerror = () => reject(reader.error);
    reader.readAsText(file);
  });
