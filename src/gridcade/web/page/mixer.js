// Plays the clips that Python synthesises. A browser allows sound only after a key or a touch.
function makeMixer() {
  const MOST_AT_ONCE = 3; // Of one sound. A hail of bullets must not drown everything else.
  const clips = [];
  let audio;
  for (const gesture of ["keydown", "pointerup", "touchend"]) {
    addEventListener(gesture, () => (audio ??= new AudioContext()).resume(), true);
  }
  return {
    load(array, sampleRate) {
      const samples = array.getBuffer("i16");
      const buffer = new AudioBuffer({ length: samples.data.length, sampleRate });
      const heights = buffer.getChannelData(0);
      samples.data.forEach((sample, i) => (heights[i] = sample / 32768));
      samples.release();
      return clips.push({ buffer, playing: 0 }) - 1;
    },
    play(number) {
      const clip = clips[number];
      if (audio?.state !== "running" || clip.playing >= MOST_AT_ONCE) return;
      const source = new AudioBufferSourceNode(audio, { buffer: clip.buffer });
      source.onended = () => clip.playing--;
      source.connect(audio.destination);
      source.start();
      clip.playing++;
    },
  };
}
