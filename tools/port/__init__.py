"""The PortMaster port: fetch, cross-build, pack and try under emulation."""
