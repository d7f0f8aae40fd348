import CLLVM
import CausticSupport
import Glibc

/// Whichever LLVM is installed. Opening it takes time and memory, so that waits until a pass is worth compiling.
final class LLVM: @unchecked Sendable {
    private struct Use {
        var callers = 0
        var isExiting = false
    }

    /// Those that it has been tested with come first, from the newest.
    private static let versions = Array((14...23).reversed()) + (24...32)
    private static let opened = Locked<Result<LLVM, CausticError>?>(nil)
    private static let use = Monitor(Use())

    /// That of the library, which has its version.
    let fileName: String
    let functions: LibLLVM

    static func shared() throws -> LLVM {
        try opened.withLock { opened in
            let result = opened ?? open()
            opened = result
            return try result.get()
        }
    }

    private init(fileName: String, functions: LibLLVM) {
        self.fileName = fileName
        self.functions = functions
    }

    /// The object file for the text of a module.
    func compile(_ text: String) throws -> [UInt8] {
        try Self.holdingOffExit {
            let context = functions.LLVMContextCreate()
            defer { functions.LLVMContextDispose(context) }
            var module: LLVMModuleRef?
            let source = functions.LLVMCreateMemoryBufferWithMemoryRangeCopy(text, text.utf8.count, "shader")
            try check { functions.LLVMParseIRInContext(context, source, &module, $0) }
            // The code generator trusts its input.
            try check { functions.LLVMVerifyModule(module, LLVMReturnStatusAction, $0) }

            var target: LLVMTargetRef?
            try check { functions.LLVMGetTargetFromTriple(CodeTarget.triple, &target, $0) }
            let machine = functions.LLVMCreateTargetMachine(
                target, CodeTarget.triple, "", "", LLVMCodeGenLevelDefault, LLVMRelocPIC, LLVMCodeModelSmall)
            defer { functions.LLVMDisposeTargetMachine(machine) }
            var object: LLVMMemoryBufferRef?
            try check { functions.LLVMTargetMachineEmitToMemoryBuffer(machine, module, LLVMObjectFile, $0, &object) }
            defer { functions.LLVMDisposeMemoryBuffer(object) }
            return Array(
                UnsafeRawBufferPointer(
                    start: functions.LLVMGetBufferStart(object), count: functions.LLVMGetBufferSize(object)))
        }
    }

    /// A program that exits destroys LLVM's globals, so it first waits for the calls that are under way.
    static func holdingOffExit<Result>(_ body: () throws -> Result) throws -> Result {
        try use.change { use in
            guard !use.isExiting else { throw CausticError(.failure, "the program is exiting") }
            use.callers += 1
        }
        defer { use.change { $0.callers -= 1 } }
        return try body()
    }

    /// Takes a call that gives a status and a message.
    private func check(_ call: (UnsafeMutablePointer<UnsafeMutablePointer<CChar>?>) -> Int32) throws {
        var message: UnsafeMutablePointer<CChar>?
        let status = call(&message)
        defer { functions.LLVMDisposeMessage(message) }
        guard status != 0 else { return }
        throw CausticError(.failure, "\(fileName) failed: \(message.map { String(cString: $0) } ?? "")")
    }

    private static func open() -> Result<LLVM, CausticError> {
        guard canMakeMemoryExecutable else {
            return .failure(
                CausticError(.failure, "the system does not let this process run the code that it compiles"))
        }
        var failure = CausticError(.failure, "no libLLVM of version 14 or later is installed")
        for fileName in versions.flatMap({ ["libLLVM.so.\($0).1", "libLLVM-\($0).so.1", "libLLVM-\($0).so"] }) {
            var functions = LibLLVM()
            guard open_LibLLVM(&functions, fileName) == nil else { continue }
            do {
                let llvm = LLVM(fileName: fileName, functions: functions)
                try llvm.warmUp()
                return .success(llvm)
            } catch {
                failure = CausticError(.failure, "\(error)")
            }
        }
        return .failure(failure)
    }

    /// Some globals are made on first use. A handler that is added after them runs before they are destroyed.
    private func warmUp() throws {
        let object = try compile("define void @trial(i8* %a, i8* %b, i32 %c) nounwind {\nret void\n}")
        _ = try LinkedCode([object], by: self).kernel(named: "trial")
        atexit {
            LLVM.use.change { $0.isExiting = true }
            LLVM.use.wait(by: Deadline(seconds: 5)) { $0.callers == 0 }
        }
    }

    /// systemd's `MemoryDenyWriteExecute` and SELinux may forbid it, and LLVM would then print its own errors.
    private static var canMakeMemoryExecutable: Bool {
        let page = mmap(nil, 1, PROT_READ | PROT_WRITE, MAP_PRIVATE | MAP_ANONYMOUS, -1, 0)
        guard page != MAP_FAILED else { return false }
        defer { munmap(page, 1) }
        return mprotect(page, 1, PROT_READ | PROT_EXEC) == 0
    }
}
