import CRsvg
import CausticSupport

/// Runs each call to librsvg on a thread of its own. That gives it a deep stack, lets a deadline abandon it, and tells
/// its log messages from those of the rest of the program.
enum RsvgThread {
    /// A map serves one thread at a time, and is slow to warm up, so threads hand them on. The views' own text has
    /// other maps, and shares with these only Fontconfig, which is thread-safe.
    private final class FontMap: @unchecked Sendable {
        let pointer: UnsafeMutableRawPointer?

        init(_ rsvg: LibRsvg) { pointer = rsvg.pango_cairo_font_map_new() }
        deinit { g_object_unref(pointer) }
    }

    private static let stackSize = 64 << 20
    private static let idleFontMaps = Locked<[FontMap]>([])
    /// Set on these threads only.
    @TaskLocal private static var hasLostText: Locked<Bool>?

    private static let loaded = Result {
        let library = try LateLibrary(LibRsvg(), opening: open_LibRsvg, from: "librsvg2-2, version 2.54 or later")
        // Pango's messages pass by the handlers of a domain, so only the process's one writer can catch them.
        g_log_set_writer_func({ level, fields, count, _ in writeLog(level, fields, count) }, nil, nil)
        return library
    }

    static var library: LibRsvg { get throws { try loaded.get().functions } }

    static func run<Value: Sendable>(
        withFonts: Bool, by deadline: Deadline, _ work: @escaping @Sendable () throws -> Value
    ) throws -> Value {
        try Future(stackSize: stackSize) {
            let rsvg = try library
            let fonts = withFonts ? idleFontMaps.withLock { $0.popLast() } ?? FontMap(rsvg) : nil
            let loss = Locked(false)
            rsvg.pango_cairo_font_map_set_default(fonts?.pointer)
            let result = Result { try $hasLostText.withValue(loss, operation: work) }
            rsvg.pango_cairo_font_map_set_default(nil)
            // Pango complains of each font only once, so such a map is not used again.
            guard !loss.withLock({ $0 }) else {
                throw CausticError(.size, "the SVG's text is past the limit of a font's size, as it is drawn")
            }
            if let fonts { idleFontMaps.withLock { $0.append(fonts) } }
            return try result.get()
        }.value(by: deadline)
    }

    private static func writeLog(_ level: GLogLevelFlags, _ fields: UnsafePointer<GLogField>?, _ count: gsize)
        -> GLogWriterOutput
    {
        guard let hasLostText else { return g_log_writer_default(level, fields, count, nil) }
        let message = UnsafeBufferPointer(start: fields, count: Int(count))
            .first { String(cString: $0.key) == "MESSAGE" && $0.length < 0 }
            .map { String(cString: $0.value.assumingMemoryBound(to: CChar.self)) }
        if message?.hasPrefix("failed to create cairo scaled font") == true { hasLostText.withLock { $0 = true } }
        return G_LOG_WRITER_HANDLED
    }
}
