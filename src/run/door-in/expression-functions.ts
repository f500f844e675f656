const names = (text: string): string[] => text.trim().split(/\s+/);

/** They take a distance in the layer's units. */
export const TAKE_DISTANCE = new Set(
  names(`buffer wedge_buffer tapered_buffer buffer_by_m offset_curve single_sided_buffer extend project translate simplify
  simplify_vw densify_by_distance line_interpolate_point line_interpolate_angle line_substring pole_of_inaccessibility
  make_circle make_ellipse triangular_wave triangular_wave_randomized square_wave square_wave_randomized wave
  wave_randomized apply_dash_pattern`),
);

/** They measure in the plane of the layer's CRS, whatever ellipsoid is set. */
export const PLANAR = new Set([
  ...TAKE_DISTANCE,
  ...names(`area perimeter length length3D distance hausdorff_distance straight_distance_2d distance_to_vertex
  line_locate_point bounds_width bounds_height azimuth inclination angle_at_vertex main_angle roundness sinuosity
  closest_point shortest_line oriented_bbox minimal_circle rotate overlay_nearest`),
]);

export const ELLIPSOIDAL = new Set(names("$area $length $perimeter"));

/** They read or write positions in the layer's own CRS. */
export const POSITIONAL = new Set(
  names(`$x $y x y x_at y_at $x_at $y_at x_min x_max y_min y_max make_point make_point_m geom_from_wkt geom_from_wkb
  geom_to_wkt geom_to_wkb flip_coordinates affine_transform bearing transform`),
);

/** Everything that an expression may call. Nothing here reads a file or the environment, or evaluates text. */
export const ALLOWED = new Set([
  ...PLANAR,
  ...ELLIPSOIDAL,
  ...POSITIONAL,
  ...names(`sqrt radians degrees abs cos sin tan asin acos atan atan2 exp ln log10 log round rand randf max min clamp
  scale_linear scale_polynomial scale_exponential floor ceil pi
  $geometry $z z m z_at m_at z_max z_min m_max m_min is_valid point_n start_point end_point nodes_to_points
  segments_to_lines collect_geometries make_line make_polygon make_triangle make_regular_polygon make_square
  make_rectangle_3points make_valid geometry_type relate intersects_bbox disjoint intersects touches crosses contains
  overlaps within scale force_rhr force_polygon_cw force_polygon_ccw centroid point_on_surface exterior_ring
  interior_ring_n geometry_n boundary line_merge shared_paths bounds smooth densify_by_count num_points
  num_interior_rings num_rings num_geometries is_closed close_line is_empty is_empty_or_null convex_hull concave_hull
  difference intersection sym_difference combine union geometry extrude is_multipart line_interpolate_point_by_m
  line_locate_m
  to_bool to_int to_real to_string to_datetime to_date to_time to_interval to_dm to_dms to_decimal hash md5 sha256
  to_base64 from_base64 coalesce nullif if try regexp_match
  aggregate count count_distinct count_missing minimum maximum sum mean median stdev range minority majority q1 q3 iqr
  min_length max_length collect concatenate concatenate_unique array_agg
  regexp_matches array_foreach array_filter array array_sort array_length array_contains array_count array_all
  array_find array_get array_first array_last array_min array_max array_mean array_median array_majority array_minority
  array_sum array_append array_prepend array_insert array_remove_at array_remove_all array_replace array_prioritize
  array_cat array_slice array_reverse array_intersect array_distinct array_to_string string_to_array generate_series
  geometries_to_array
  now age year month week day hour minute second epoch datetime_from_epoch day_of_week make_date make_time
  make_datetime make_interval
  lower upper title trim ltrim rtrim char ascii wordwrap repeat replace regexp_replace regexp_substr substr concat
  strpos left right rpad lpad format format_number format_date reverse levenshtein longest_common_substring
  hamming_distance soundex color_rgb color_rgba color_hsl color_hsv color_part
  $id $currentfeature uuid feature_id get_feature get_feature_by_id attributes attribute crs_to_authid var with_variable
  from_json to_json hstore_to_map map_to_hstore map map_get map_exist map_delete map_insert map_concat map_akeys
  map_avals map_prefix_keys url_encode`),
]);

/** They give another value at each run. */
export const BY_CHANCE = new Set(
  names(`now rand randf uuid triangular_wave_randomized square_wave_randomized wave_randomized`),
);
