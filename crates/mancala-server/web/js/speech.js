/** Reads aloud, for those who do not read yet. */

export const canSpeak = "speechSynthesis" in window;

/** Stops whatever was being read. @param {string} text */
export function speak(text) {
  if (!canSpeak) return;
  speechSynthesis.cancel();
  if (text) speechSynthesis.speak(Object.assign(new SpeechSynthesisUtterance(text), { lang: "en", rate: 0.95 }));
}
