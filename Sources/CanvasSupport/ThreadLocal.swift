import Glibc

/// An object for each thread, released when the thread ends. Keep these in static properties: a slot is never freed.
@usableFromInline
package struct ThreadLocal<Value: AnyObject>: Sendable {
    @usableFromInline let key: pthread_key_t = makeThreadKey()

    package init() {}

    @inlinable package var value: Value? {
        get { pthread_getspecific(key).map { Unmanaged<Value>.fromOpaque($0).takeUnretainedValue() } }
        nonmutating set {
            let old: UnsafeMutableRawPointer? = pthread_getspecific(key)
            pthread_setspecific(key, newValue.map { Unmanaged.passRetained($0).toOpaque() })
            if let old { Unmanaged<Value>.fromOpaque(old).release() }
        }
    }

    /// The thread's object, which is made on first use.
    @inlinable
    package func value(orMake make: () -> Value) -> Value {
        if let value { return value }
        let made: Value = make()
        value = made
        return made
    }
}

private func makeThreadKey() -> pthread_key_t {
    var key: pthread_key_t = 0
    let status: Int32 = pthread_key_create(&key) { object in
        if let object { Unmanaged<AnyObject>.fromOpaque(object).release() }
    }
    precondition(status == 0, "the process has no thread-local keys left")
    return key
}
