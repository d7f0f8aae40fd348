import CSPIRV
import CausticShaders

/// A matrix of scalars, column by column.
struct Matrix {
    let columns: [[Scalar]]

    var scalars: [Scalar] { columns.flatMap { $0 } }
    var transposed: Matrix { Matrix(columns: columns[0].indices.map { row in columns.map { $0[row] } }) }

    func times(_ vector: [Scalar]) -> [Scalar] { transposed.columns.map { $0.dot(vector) } }

    /// By Laplace's expansion. The builder shares the minors that repeat.
    var determinant: Scalar {
        guard columns.count > 1 else { return columns[0][0] }
        let terms = columns[0].indices.map { columns[0][$0] * minor(column: 0, row: $0) }
        return terms.enumerated().dropFirst().reduce(terms[0]) {
            $1.offset.isMultiple(of: 2) ? $0 + $1.element : $0 - $1.element
        }
    }

    var inverse: Matrix {
        let determinant = determinant
        let scale = determinant.float(1) / determinant
        return Matrix(
            columns: columns.indices.map { column in
                columns.indices.map { row in
                    minor(column: row, row: column) * ((row + column).isMultiple(of: 2) ? scale : -scale)
                }
            })
    }

    private func minor(column: Int, row: Int) -> Scalar {
        Matrix(columns: columns.removing(at: column).map { $0.removing(at: row) }).determinant
    }
}

extension Lowerer {
    /// Follows a product of vectors or matrices. Nil for any other instruction.
    func computeWithMatrices(_ instruction: SPIRVModule.Instruction) throws -> [Scalar]? {
        let operands = instruction.operands
        switch instruction.op {
        case SpvOpDot:
            return [try scalars(operands[0]).dot(scalars(operands[1]))]
        case SpvOpMatrixTimesVector:
            return try matrix(operands[0]).times(scalars(operands[1]))
        case SpvOpVectorTimesMatrix:
            return try matrix(operands[1]).columns.map(scalars(operands[0]).dot)
        case SpvOpMatrixTimesMatrix:
            return try matrix(operands[1]).columns.flatMap(matrix(operands[0]).times)
        case SpvOpOuterProduct:
            let column = try scalars(operands[0])
            return try scalars(operands[1]).flatMap { factor in column.map { $0 * factor } }
        case SpvOpTranspose:
            return try matrix(operands[0]).transposed.scalars
        default:
            return nil
        }
    }

    func matrix(_ id: ID) throws -> Matrix {
        let all = try scalars(id)
        let rows = index.type(ofValue: id).part(0).type.scalarCount
        return Matrix(columns: stride(from: 0, to: all.count, by: rows).map { Array(all[$0..<$0 + rows]) })
    }
}

extension Array {
    fileprivate func removing(at index: Int) -> Self { Array(self[..<index] + self[(index + 1)...]) }
}
