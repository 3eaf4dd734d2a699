//! A pipeline built from the parts of the first release.

#![expect(deprecated)]

use std::time::Duration;

use rollwright_core::{Bot, Input, Platform, Request, Surface};
use rollwright_service::{Answer, Courier, Fault, Lanes, Metrics, Receipt, Service};
use tokio::time::Instant;

#[tokio::test(start_paused = true)]
async fn the_released_parts_still_answer_queue_and_retry() {
    let service = Service::new(Bot::builder().build().unwrap(), Metrics::default());
    let request = |line| Request::new(Platform::new("own"), Surface::Group, Input::from_line(line));
    assert_eq!(service.answer(&request("d1")).reply.to_string(), "1d1 = 1");
    let Answer { picture, .. } = service.answer_slowly(request("/odds 2d6")).await;
    assert!(picture.is_some());

    let (lanes, receipt, start) = (Lanes::new(1, 1), Receipt::default(), Instant::now());
    let mut place = lanes.admit("chat", receipt.clone()).unwrap();
    assert!(lanes.admit("chat", Receipt::default()).is_none());
    let mut results = vec![Ok("sent"), Err(Fault::Wait(Duration::from_secs(3)))];
    let courier = Courier::new("own", "OWN_TOKEN", service.metrics().clone());
    let sent = courier.send(&mut place, || std::future::ready(results.pop().unwrap())).await;
    assert_eq!((sent, start.elapsed().as_secs(), receipt.is_settled()), (Ok("sent"), 3, true));
}
