// People give these names to coordinates, and whether they clash with a Bessel function depends on the judge's headers.
#define j0 __bessel_j0
#define j1 __bessel_j1
#define jn __bessel_jn
#define y0 __bessel_y0
#define y1 __bessel_y1
#define yn __bessel_yn
#include_next <math.h>
#undef j0
#undef j1
#undef jn
#undef y0
#undef y1
#undef yn
