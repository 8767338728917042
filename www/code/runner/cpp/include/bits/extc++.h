// Many templates name GCC's trees and never use them, so those are declared. A program that uses one cannot be tested.
#pragma once
#include <bits/stdc++.h>

namespace __gnu_cxx {
template <class> class rope;
}

namespace __gnu_pbds {
struct null_type;
struct rb_tree_tag;
struct splay_tree_tag;
template <class, class, class, class> class tree_order_statistics_node_update;
template <class Key, class, class = std::less<Key>, class = rb_tree_tag,
          template <class, class, class, class> class = tree_order_statistics_node_update>
class tree;

// The policies only tune a table's speed, so they are ignored.
template <class...> struct direct_mask_range_hashing;
template <class...> struct direct_mod_range_hashing;
template <class...> struct linear_probe_fn;
template <class...> struct quadratic_probe_fn;
template <class...> struct hash_exponential_size_policy;
template <bool = false, class...> struct hash_load_check_resize_trigger;
template <class = void, class = void, bool = false, class...> struct hash_standard_resize_policy;

template <class Key, class Value, class Hash = std::hash<Key>, class... Policies>
using gp_hash_table = std::unordered_map<Key, Value, Hash>;
template <class Key, class Value, class Hash = std::hash<Key>, class... Policies>
using cc_hash_table = std::unordered_map<Key, Value, Hash>;
}  // namespace __gnu_pbds
