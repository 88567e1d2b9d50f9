//! An Ogg Vorbis or WAV file. Opening one only measures it, since decoding takes far longer.

use std::io::{Cursor, ErrorKind};
use std::ops::RangeInclusive;

use bytes::Bytes;
use symphonia::core::codecs::audio::AudioDecoder;
use symphonia::core::errors::Error;
use symphonia::core::formats::{FormatReader, TrackType};
use symphonia::core::io::MediaSourceStream;
use symphonia::core::packet::Packet;

const RATES: RangeInclusive<u32> = 1000..=384_000;
const MOST_CHANNELS: usize = 8;
const FIX: &str = "export it again as Ogg Vorbis or as PCM WAV";

#[derive(Clone, Debug, PartialEq)]
pub struct Recording {
    bytes: Bytes,
    pub rate: u32,
    pub channels: usize,
    pub frames: u64,
}

struct Stream {
    reader: Box<dyn FormatReader>,
    decoder: Box<dyn AudioDecoder>,
    track: u32,
    /// With no frames counted yet.
    recording: Recording,
    declared_frames: Option<u64>,
}

impl Stream {
    fn open(bytes: &Bytes) -> Result<Self, String> {
        let source = MediaSourceStream::new(Box::new(Cursor::new(bytes.clone())), <_>::default());
        let reader = symphonia::default::get_probe()
            .probe(&<_>::default(), source, <_>::default(), <_>::default())
            .map_err(|_| format!("this is not a whole Ogg or WAV file; {FIX}"))?;
        let unknown_codec = || format!("its codec is not one that the game plays; {FIX}");
        let track = reader.default_track(TrackType::Audio).ok_or_else(unknown_codec)?;
        let codec =
            track.codec_params.as_ref().and_then(|it| it.audio()).ok_or_else(unknown_codec)?;
        let rate = codec.sample_rate.unwrap_or(0);
        let channels = codec.channels.as_ref().map_or(0, |channels| channels.count());
        if !RATES.contains(&rate) || !(1..=MOST_CHANNELS).contains(&channels) {
            return Err(format!(
                "it has {channels} channels at {rate} Hz; the game takes up to {MOST_CHANNELS}, at \
                 {} to {} Hz",
                RATES.start(),
                RATES.end()
            ));
        }
        let decoder = symphonia::default::get_codecs().make_audio_decoder(codec, &<_>::default());
        Ok(Self {
            decoder: decoder.map_err(|_| unknown_codec())?,
            track: track.id,
            declared_frames: track.num_frames,
            recording: Recording { bytes: bytes.clone(), rate, channels, frames: 0 },
            reader,
        })
    }

    fn next(&mut self) -> Result<Option<Packet>, String> {
        loop {
            match self.reader.next_packet() {
                Ok(Some(packet)) if packet.track_id != self.track => {}
                Ok(packet) => return Ok(packet),
                // A WAV file that was written to a pipe cannot say how long it is.
                Err(Error::IoError(error)) if error.kind() == ErrorKind::UnexpectedEof => {
                    return Ok(None);
                }
                Err(error) => return Err(damaged(error)),
            }
        }
    }
}

/// An Ogg file does not say how long it is, but its last page has a flag.
fn is_cut_ogg(bytes: &[u8]) -> bool {
    const LAST_PAGE: u8 = 4;
    let last_page = || bytes.windows(6).rfind(|header| header.starts_with(b"OggS\0"));
    bytes.starts_with(b"OggS") && last_page().is_some_and(|header| header[5] & LAST_PAGE == 0)
}

fn damaged(cause: impl std::fmt::Display) -> String {
    format!("it is damaged ({cause}); copy it again, or {FIX}")
}

impl Recording {
    /// Refuses one of over `longest` seconds.
    pub fn open(bytes: Bytes, longest: f32) -> Result<Self, String> {
        let mut stream = Stream::open(&bytes)?;
        let mut recording = stream.recording.clone();
        while let Some(packet) = stream.next()? {
            recording.frames = recording.frames.saturating_add(packet.dur.get());
            if recording.seconds() > longest {
                return Err(format!("it is over {longest} s long, which is the most; shorten it"));
            }
        }
        let rate = u64::from(recording.rate);
        let is_believable = |declared: &u64| *declared <= rate * longest as u64;
        match stream.declared_frames.filter(is_believable) {
            _ if recording.frames == 0 => Err(format!("it holds no sound; {FIX}")),
            Some(declared) if declared > recording.frames + rate / 10 => {
                Err(damaged("part of it is missing"))
            }
            _ if is_cut_ogg(&bytes) => Err(damaged("part of it is missing")),
            _ => Ok(recording),
        }
    }

    pub fn seconds(&self) -> f32 {
        self.frames as f32 / self.rate as f32
    }

    /// Gives `take` every frame as left and right, a few at a time, with full scale at 1.
    pub fn decode(&self, mut take: impl FnMut(&[[f32; 2]])) -> Result<(), String> {
        let (mut stream, mut left) = (Stream::open(&self.bytes)?, self.frames as usize);
        let (mut samples, mut frames) = (Vec::<f32>::new(), Vec::new());
        let tame = |sample: f32| if sample.is_finite() { sample.clamp(-1.0, 1.0) } else { 0.0 };
        while let Some(packet) = stream.next()? {
            let decoded = stream.decoder.decode(&packet).map_err(damaged)?;
            samples.resize(decoded.samples_interleaved(), 0.0);
            decoded.copy_to_slice_interleaved(&mut samples);
            frames.clear();
            frames.extend(samples.chunks_exact(self.channels).take(left).map(
                |frame| match *frame {
                    [left, right] => [left, right].map(tame),
                    _ => [frame.iter().copied().map(tame).sum::<f32>() / frame.len() as f32; 2],
                },
            ));
            left -= frames.len();
            take(&frames);
        }
        Ok(())
    }
}
