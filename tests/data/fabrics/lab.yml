name: lab
topology:
  defaults:
    kind: linux
  nodes:
    top: {kind: nokia_srlinux}
    leaf1:
    r2: {labels: {role: leaf}}
    a: &box {image: alpine}
    b: *box
    c: *box
    d: *box
  links:
    - endpoints: ["a:eth1", "leaf1:e1-1"]
    - endpoints: [b:eth1, leaf1:e1-2]
    - endpoints: ["c:eth1", "r2:e1-1"]
    - endpoints: ["d:eth1", "r2:e1-2"]
    - endpoints: ["leaf1:e1-9", "top:e1-1"]
    - type: veth
      endpoints:
        - {node: r2, interface: e1-9}
        - {node: top, interface: e1-2}
    - endpoints: ["a:eth2", "host:a-out"]
