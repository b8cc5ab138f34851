/* exported ListNode */
function ListNode(val = 0, next = null) {
  this.val = val;
  this.next = next;
}
