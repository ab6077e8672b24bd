/// A dictionary that forgets what has not been used lately.
///
/// Entries age in two generations, so a hit costs one look-up and no list is kept.
struct BoundedCache<Key: Hashable, Value> {
    private var recent: [Key: (value: Value, cost: Int)] = [:]
    private var older: [Key: (value: Value, cost: Int)] = [:]
    private var recentCost: Int = 0
    private let generationCost: Int

    /// The cache holds entries that cost `capacity` in all, or two entries if they cost more.
    init(capacity: Int) { generationCost = capacity / 2 }

    var count: Int { recent.count + older.count }

    mutating func value(for key: Key) -> Value? {
        if let entry = recent[key] { return entry.value }
        guard let entry = older.removeValue(forKey: key) else { return nil }
        insert(entry.value, for: key, cost: entry.cost)
        return entry.value
    }

    mutating func insert(_ value: Value, for key: Key, cost: Int = 1) {
        if recentCost + cost > generationCost {
            swap(&recent, &older)
            recent.removeAll(keepingCapacity: true)
            recentCost = 0
        }
        recent[key] = (value, cost)
        recentCost += cost
    }
}
