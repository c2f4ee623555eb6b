//! A long response that stays compressed in memory until its client reads it.

use std::io::{self, BufWriter, Cursor, Read};
use std::pin::Pin;
use std::task::{Context, Poll};

use actix_web::body::{BodySize, MessageBody};
use bytes::Bytes;
use flate2::Compression;
use flate2::bufread::DeflateDecoder;
use flate2::write::DeflateEncoder;
use serde::Serialize;

use crate::limits::Buffered;
use crate::protocol::Failure;

const CHUNK_BYTES: usize = 16 * 1024;
/// Games repeat themselves, which the fastest level makes too little of.
const LEVEL: Compression = Compression::new(2);

pub struct Compressed {
    bytes: Vec<u8>,
    full_size: usize,
}

impl Compressed {
    pub fn json(value: &impl Serialize) -> Self {
        let compress = || {
            let mut writer = BufWriter::new(DeflateEncoder::new(Vec::new(), LEVEL));
            serde_json::to_writer(&mut writer, value)?;
            let mut encoder = writer.into_inner()?;
            encoder.try_finish()?;
            let full_size = encoder.total_in() as usize;
            let mut bytes = encoder.finish()?;
            bytes.shrink_to_fit();
            io::Result::Ok(Self { bytes, full_size })
        };
        compress().expect("wire types have string keys, and memory takes any write")
    }

    pub fn full_size(&self) -> usize {
        self.full_size
    }
}

pub struct CompressedBody {
    decoder: DeflateDecoder<Cursor<Vec<u8>>>,
    full_size: usize,
    _buffered: Buffered,
}

impl CompressedBody {
    pub fn new(compressed: Compressed, mut buffered: Buffered) -> Result<Self, Failure> {
        buffered.set(compressed.bytes.len())?;
        Ok(Self {
            decoder: DeflateDecoder::new(Cursor::new(compressed.bytes)),
            full_size: compressed.full_size,
            _buffered: buffered,
        })
    }
}

impl MessageBody for CompressedBody {
    type Error = io::Error;

    fn size(&self) -> BodySize {
        BodySize::Sized(self.full_size as u64)
    }

    fn poll_next(mut self: Pin<&mut Self>, _: &mut Context) -> Poll<Option<io::Result<Bytes>>> {
        let mut chunk = vec![0; CHUNK_BYTES];
        let size = self.decoder.read(&mut chunk)?;
        chunk.truncate(size);
        Poll::Ready((size > 0).then(|| Ok(chunk.into())))
    }
}
