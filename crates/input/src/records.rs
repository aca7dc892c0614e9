//! What the formats with rows give.

use polyseme_readers::tables::Record;

use crate::Error;

pub(crate) type Reader = Box<dyn Iterator<Item = Result<String, Error>> + Send>;
pub(crate) type Rows = Box<dyn Iterator<Item = Result<Record, Error>> + Send>;
