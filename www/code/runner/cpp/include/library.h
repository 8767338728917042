// The build precompiles this, and every program starts from it.
#include <prelude.h>
#include <bits/stdc++.h>
