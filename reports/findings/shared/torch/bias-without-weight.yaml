summary: A normalisation with a bias but no weight raises when it is differentiated.
versions: [2.13.0]
operators:
  - op: batch_norm
    findings: grad2/*/exception
    detail: With a bias but no weight, the second derivative raises.
    input: second derivative of batch_norm([[[1, 2, 4]]], None, None, bias=[0], training=True) by x and bias
    actual: "RuntimeError: Expected a proper Tensor but got None"
    expected: "the second derivative, as with a weight of ones"
  - op: group_norm
    findings: [grad/*/exception, grad2/*/exception]
    detail: With a bias but no weight, the backward pass raises.
    needs: "*+none+*"
    input: gradient of group_norm([[[1, 2, 4]]], 1, bias=[0]) by x and bias
    actual: "RuntimeError: tensor does not have a device"
    expected: "the gradient, as with a weight of ones"
  - op: instance_norm
    findings: grad2/*/exception
    detail: With a bias but no weight, the second derivative raises.
    input: second derivative of instance_norm([[[1, 2, 4]]], bias=[0]) by x and bias
    actual: "RuntimeError: Expected a proper Tensor but got None"
    expected: "the second derivative, as with a weight of ones"
  - op: layer_norm
    findings: grad2/*/exception
    detail: With a bias but no weight, the second derivative raises.
    input: second derivative of layer_norm([[1], [2], [4]], [1], bias=[0]) by x and bias
    actual: "RuntimeError: Expected a proper Tensor but got None"
    expected: "the second derivative, as with a weight of ones"
