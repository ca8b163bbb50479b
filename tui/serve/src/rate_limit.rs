//! Limits the rate at which a stream can be read.

use std::io;
use std::pin::Pin;
use std::task::{Context, Poll, ready};
use std::time::Duration;

use tokio::io::{AsyncRead, AsyncWrite, ReadBuf};
use tokio::net::TcpStream;
use tokio::sync::watch;
use tokio::time::{Instant, Sleep};

/// This much time's worth of input may arrive at once, as it does after a stall.
const BURST: Duration = Duration::from_secs(4);

pub struct RateLimited {
    stream: TcpStream,
    bytes_per_second: f64,
    /// When all that has been read would have been, at the limit.
    budget_used_until: Instant,
    throttle: Option<Pin<Box<Sleep>>>,
    flooded: watch::Sender<bool>,
}

impl RateLimited {
    /// Meters `stream`. The receiver turns true if its limit is ever passed.
    pub fn new(stream: TcpStream, bytes_per_second: usize) -> (Self, watch::Receiver<bool>) {
        let ((flooded, receiver), bytes_per_second) =
            (watch::channel(false), bytes_per_second as f64);
        (
            Self {
                stream,
                bytes_per_second,
                budget_used_until: Instant::now(),
                throttle: None,
                flooded,
            },
            receiver,
        )
    }
}

impl AsyncRead for RateLimited {
    fn poll_read(
        mut self: Pin<&mut Self>,
        context: &mut Context<'_>,
        buffer: &mut ReadBuf<'_>,
    ) -> Poll<io::Result<()>> {
        if let Some(rest) = &mut self.throttle {
            ready!(rest.as_mut().poll(context));
            self.throttle = None;
        }
        let before = buffer.filled().len();
        ready!(Pin::new(&mut self.stream).poll_read(context, buffer))?;
        let (now, bytes) = (Instant::now(), buffer.filled().len() - before);
        self.budget_used_until = self.budget_used_until.max(now)
            + Duration::from_secs_f64(bytes as f64 / self.bytes_per_second);
        if self.budget_used_until > now + BURST {
            self.flooded.send_replace(true);
            self.throttle =
                Some(Box::pin(tokio::time::sleep_until(self.budget_used_until - BURST)));
        }
        Poll::Ready(Ok(()))
    }
}

impl AsyncWrite for RateLimited {
    fn poll_write(
        mut self: Pin<&mut Self>,
        context: &mut Context<'_>,
        bytes: &[u8],
    ) -> Poll<io::Result<usize>> {
        Pin::new(&mut self.stream).poll_write(context, bytes)
    }

    fn poll_flush(mut self: Pin<&mut Self>, context: &mut Context<'_>) -> Poll<io::Result<()>> {
        Pin::new(&mut self.stream).poll_flush(context)
    }

    fn poll_shutdown(mut self: Pin<&mut Self>, context: &mut Context<'_>) -> Poll<io::Result<()>> {
        Pin::new(&mut self.stream).poll_shutdown(context)
    }
}
