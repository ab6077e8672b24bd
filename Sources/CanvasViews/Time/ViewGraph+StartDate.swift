extension ViewGraph {
    /// Sets the date at time zero, and makes it the value of each `Date()` that a newly made view stores.
    ///
    /// The view then sees exactly the same times since that date in every run. With no date given, the view's own is
    /// taken. Only here is it certain that a recent date came from the wall clock, since no virtual one has been seen.
    func start<Content: View>(at given: Date?, pinningDatesIn view: inout Content) {
        let present: Date = Date()
        withUnsafeMutablePointer(to: &view) { (base: UnsafeMutablePointer<Content>) in
            let fresh: [UnsafeMutablePointer<Date>] = Self.offsetsOfDates(in: Content.self)
                .map { (UnsafeMutableRawPointer(base) + $0).assumingMemoryBound(to: Date.self) }
                .filter { $0.pointee >= entryDate && $0.pointee <= present }
            startDate = given ?? fresh.map(\.pointee).max() ?? present
            for date in fresh { date.pointee = startDate }
        }
    }

    /// Where a type holds dates in its own bytes: in properties, initial values of state, and nested structs.
    private static func offsetsOfDates(in type: Any.Type) -> [Int] {
        guard type != Date.self else { return [0] }
        return FieldPlan.fields(of: type).flatMap { field in offsetsOfDates(in: field.type).map { field.offset + $0 } }
    }
}
