/** The connections of Facebook that Sheth and Kaiser watched, in the order of their log. */
export const FACEBOOK_CONNECTIONS = `
  friends accounts apprequests activities albums books checkins events feed interests likes links
  movies music notes photos posts statuses tagged television videos achievements family friendlists
  friendrequests games groups home inbox locations mutualfriends notifications outbox payments
  permissions pokes questions scores subscribedto subscribers updates`
  .trim()
  .split(/\s+/);

/** The fields of a Twitter user that they watched, in the order of their Table I. */
export const TWITTER_FIELDS = `
  description favourites_count followers_count friends_count geo_enabled listed_count protected
  statuses_count verified withheld_in_countries withheld_scope`
  .trim()
  .split(/\s+/);
