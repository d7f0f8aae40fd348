import CLLVM
import CausticKernelABI
import CausticSupport

/// Object files in executable memory, which goes when this does.
final class LinkedCode: @unchecked Sendable {
    private let llvm: LLVM
    private var linker: LLVMOrcLLJITRef?

    init(_ objects: [[UInt8]], by llvm: LLVM) throws {
        self.llvm = llvm
        let functions = llvm.functions
        try LLVM.holdingOffExit {
            try check(functions.LLVMOrcCreateLLJIT(&linker, nil))
            for object in objects {
                let buffer = functions.LLVMCreateMemoryBufferWithMemoryRangeCopy(object, object.count, "shader")
                let library = functions.LLVMOrcLLJITGetMainJITDylib(linker)
                try check(functions.LLVMOrcLLJITAddObjectFile(linker, library, buffer))
            }
        }
    }

    deinit {
        guard let linker else { return }
        // After a failure there is only memory left to lose.
        try? LLVM.holdingOffExit { try check(llvm.functions.LLVMOrcDisposeLLJIT(linker)) }
    }

    /// Valid for as long as this lives.
    func kernel(named name: String) throws -> Kernel {
        var address: UInt64 = 0
        try LLVM.holdingOffExit { try check(llvm.functions.LLVMOrcLLJITLookup(linker, &address, name)) }
        return unsafeBitCast(address, to: Kernel.self)
    }

    private func check(_ error: LLVMErrorRef?) throws {
        guard let error, let message = llvm.functions.LLVMGetErrorMessage(error) else { return }
        defer { llvm.functions.LLVMDisposeErrorMessage(message) }
        throw CausticError(.failure, "\(llvm.fileName) failed: \(String(cString: message))")
    }
}

/// The kernels that stand for some of a schedule's steps.
struct CompiledKernels: @unchecked Sendable {
    private let code: LinkedCode
    private var kernels: [Int: (steps: Range<Int>, kernel: Kernel)] = [:]

    init(for segments: [Segment], in code: LinkedCode) throws {
        self.code = code
        for segment in segments {
            kernels[segment.steps.lowerBound] = (segment.steps, try code.kernel(named: segment.functionName))
        }
    }

    func kernel(startingAt position: Int) -> (steps: Range<Int>, kernel: Kernel)? { kernels[position] }
}
