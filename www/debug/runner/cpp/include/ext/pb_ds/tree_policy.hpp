#include <bits/extc++.h>
