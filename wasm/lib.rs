//! The bindings are in `src/web`.

use peelback as _;
